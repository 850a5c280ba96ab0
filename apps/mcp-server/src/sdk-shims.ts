// Stands in for the SDK's Node shims in the bundle. Those load Ajv, a third of the bundle, which we never call.
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';

export const process: NodeJS.Process = globalThis.process;
