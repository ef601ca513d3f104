// Reader's files, from the browser's cache or else from the site. Each is gzip, whose checksum tells a cut one.

/** One for each site, since several may share a host. `base` is its folder's address. */
export function openCache(base) {
  return caches.open(`entityscope ${base}`);
}

/**
 * @param {string} base
 * @param {string} name
 * @param {(bytes: number) => void} arrived Is told of each part that comes over the network.
 * @returns {Promise<{ content: Blob, isKept: boolean }>}
 */
export async function download(base, name, arrived) {
  const address = new URL(`data/${name}`, base);
  const cache = await usableCache(base);
  const kept = await cache?.match(address);
  const content = kept && (await unpacked(await kept.blob()).catch(() => null));
  if (content) return { content, isKept: true };

  const packed = await fetched(address, arrived);
  const whole = await unpacked(packed);
  const keeping = cache?.put(address, new Response(packed)).then(() => true);
  return { content: whole, isKept: (await keeping?.catch(() => false)) ?? false };
}

/** There is none over plain http, nor in some private windows. */
async function usableCache(base) {
  try {
    return await openCache(base);
  } catch {
    return null;
  }
}

function unpacked(blob) {
  return new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

async function fetched(address, arrived) {
  const counter = new TransformStream({
    transform(part, onward) {
      arrived(part.length);
      onward.enqueue(part);
    },
  });
  const response = await fetch(address, { cache: "no-cache" }); // The HTTP cache's copy may be the damaged one.
  if (!response.ok || !response.body) throw new Error(`${address} gave ${response.status}`);
  return new Response(response.body.pipeThrough(counter)).blob();
}
