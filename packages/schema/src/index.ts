export { CodemodeError, messageOf } from './errors.ts';
export { DEFAULT_NAMESPACE, type NamedTool, nameNamespaces, nameTools } from './identifiers.ts';
export type { JsonSchema, Schema, Tool, ToolAnnotations, ToolContext, ToolDefinition, ToolSource } from './tool.ts';
export { assertTool, defineTool, qualifiedName } from './tool.ts';
