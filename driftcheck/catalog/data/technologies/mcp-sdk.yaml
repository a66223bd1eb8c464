label: MCP SDK
subjects: [mcp, mcp sdk, mcp server, mcp framework, mcp library, mcp implementation, model context protocol]
bans: [mcp framework]
technologies:
  mcp-official-sdk:
    name: MCP SDK
    aka: [official mcp sdk, mcp python sdk, mcp typescript sdk]
    packages:
      python: [mcp]
      js: ["@modelcontextprotocol/sdk"]
      go: [github.com/modelcontextprotocol/go-sdk]
      rust: [rmcp]
      jvm: ["io.modelcontextprotocol.sdk:*"]
      dotnet: [ModelContextProtocol]
    imports: {jvm: [io.modelcontextprotocol]}
  fastmcp:
    name: FastMCP
    packages: {python: [fastmcp], js: [fastmcp]}
    companions: [mcp-official-sdk]
  fastapi-mcp:
    name: FastAPI-MCP
    packages: {python: [fastapi-mcp]}
    companions: [mcp-official-sdk]
  mcp-framework:
    name: mcp-framework
    words: [mcp-framework]
    packages: {js: [mcp-framework]}
    companions: [mcp-official-sdk]
  xmcp:
    name: xmcp
    packages: {js: [xmcp]}
    companions: [mcp-official-sdk]
  mcp-go:
    name: mcp-go
    packages: {go: [github.com/mark3labs/mcp-go]}
  mcp-golang:
    name: mcp-golang
    packages: {go: [github.com/metoro-io/mcp-golang]}
