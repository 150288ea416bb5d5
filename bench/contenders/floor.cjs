// The least that a start can cost: it answers `initialize` and `tools/list`, and imports nothing.
process.stdin.on("data", (chunk) => {
  for (const line of String(chunk).trim().split("\n")) {
    const { id } = JSON.parse(line);
    if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: { tools: [] } })}\n`);
  }
});
