// node:stream/consumers.

type Chunks = AsyncIterable<string | Uint8Array>;

async function buffer(stream: Chunks): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

const text = async (stream: Chunks): Promise<string> =>
  new TextDecoder().decode(await buffer(stream));

export default {
  buffer,
  text,
  json: async (stream: Chunks) => JSON.parse(await text(stream)),
  arrayBuffer: async (stream: Chunks) => new Uint8Array(await buffer(stream)).buffer,
};
