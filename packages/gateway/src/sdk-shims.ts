// Stands in for the SDK's Node shims in the bundle. Those bring Ajv, and we hold no result to a schema.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/client/validators/cf-worker';

export const CORS_IS_POSSIBLE = false;
