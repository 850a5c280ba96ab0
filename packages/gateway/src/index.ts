export { type ReadConfigOptions, readConfig } from './config.ts';
export type { ConnectedClient } from './connection.ts';
export { createGateway, type Gateway, type GatewayEvent, type GatewayOptions } from './gateway.ts';
export { type LoginOptions, login } from './login.ts';
export type {
  BrokenServerConfig,
  OAuthConfig,
  RemoteServerConfig,
  ServerConfig,
  StdioServerConfig,
} from './server-config.ts';
