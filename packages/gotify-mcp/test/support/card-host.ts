// Runs in Chromium: a chat client's side of MCP Apps, on the official bridge. The test supplies `callTool` and `tellModel`.
import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";

window.showCard = async ({ html, args, result, theme }) => {
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.style = "width: 100%; height: 0; border: 0";
  document.body.append(frame);

  const capabilities = { serverTools: {}, updateModelContext: { text: {} }, message: { text: {} } };
  const bridge = new AppBridge(null, { name: "tests", version: "0" }, capabilities, { hostContext: { theme } });
  bridge.oncalltool = (params) => window.callTool(params);
  bridge.onupdatemodelcontext = ({ content }) => window.tellModel("context", content[0].text);
  bridge.onmessage = ({ content }) => window.tellModel("message", content[0].text);
  bridge.onsizechange = ({ height }) => {
    frame.style.height = `${height}px`;
  };
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({ arguments: args });
    await bridge.sendToolResult(result);
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = html;
};
