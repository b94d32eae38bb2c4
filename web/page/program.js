// The program is gzipped WebAssembly, and the workshop and each translation are gzipped text. A hosted
// page fetches each when it is needed, and a one-file page holds them all in base64.

const Program = (() => {
  // This comes first, while the page is as it was loaded. What a learning platform has added is left out.
  const parts = [...document.querySelectorAll("[data-own]")].map((part) => part.cloneNode(true));
  const part = (selector) => parts.find((each) => each.matches(selector));
  const packs = {};

  async function fetched(name, size) {
    if (location.protocol === "file:") {
      // So that an article works from a disk too.
      if (location.hash) location.replace(`sightline.html${location.hash}`);
      throw new Error("this page needs a web server. From a disk, open sightline.html instead");
    }
    const response = await fetch(name);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let count = 0;
    const counter = new TransformStream({
      transform(chunk, output) {
        count += chunk.length;
        Notice.show_progress(count / size);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  }

  function decoded(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return new Blob([bytes]);
  }

  function encoded(blob) {
    return new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result.split(",")[1]);
      reader.readAsDataURL(blob);
    });
  }

  async function packed(name) {
    const text = part(`#sightline-${name}`).textContent;
    const hosted = text.match(/^\s*fetch (\S+) of (\d+) bytes/);
    return (packs[name] ??= hosted ? await fetched(hosted[1], Number(hosted[2])) : decoded(text));
  }

  async function unpacked(name) {
    return new Response((await packed(name)).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  return {
    text_of: async (name) => (await unpacked(name)).text(),

    async load() {
      return WebAssembly.compile(await (await unpacked("program")).arrayBuffer());
    },

    own_scene: () => document.querySelector("#sightline-scene").textContent || undefined,

    // The link is base64 and the browser escapes the title, so users' text stays text.
    async save_with_scene(name, link) {
      for (const pack of ["program", "workshop", "de", "es", "fr", "uk"]) {
        // With no network left, the scene is still worth saving. Its workshop says that it cannot be fetched.
        await packed(pack).then(encoded).then((text) => (part(`#sightline-${pack}`).textContent = text), () => {});
      }
      part("#sightline-scene").textContent = link;
      part("title").textContent = document.title.replace(" •", "");
      const lines = ["<!doctype html>", '<html lang="en">', ...parts.map((each) => each.outerHTML)];
      Files.download(name, lines.join("\n"));
    },
  };
})();
