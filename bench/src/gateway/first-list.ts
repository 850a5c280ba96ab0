// A whole program that lists one server's tools, through the gateway or through the SDK, and prints their number.
const [way, json] = process.argv.slice(2);
const server = JSON.parse(json as string);

if (way === 'gateway') {
  const { createGateway } = await import('@codemode-kit/gateway');
  const gateway = createGateway({ servers: [server] });
  console.log((await gateway.sources[0]?.load())?.length);
  await gateway.close();
} else {
  const { Client } = await import('@modelcontextprotocol/client');
  const { StdioClientTransport } = await import('@modelcontextprotocol/client/stdio');
  const client = new Client({ name: 'bench', version: '1.0.0' });
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  console.log((await client.listTools()).tools.length);
  await client.close();
}
