// The address bar and the browser's history.

const Address = (() => {
  // The address as the program last heard of it or set it.
  let known = location.hash;
  const wholeLink = /** @type {HTMLAnchorElement} */ (document.querySelector("#whole"));
  // What a link asks for besides its scene. src/app/embedding.rs reads it too.
  const OPTIONS = /&(embed|controls|theme|language)\b[^&]*/g;
  /** @returns {string[]} */
  const options = () => location.hash.match(OPTIONS) ?? [];
  /** The whole program has the figure's language, but none of its other options. */
  const language = () => options().find((option) => option.startsWith("&language")) ?? "";
  const isEmbed = () => options().some((option) => option.startsWith("&embed"));

  function followOptions() {
    document.documentElement.classList.toggle("embed", isEmbed());
    document.documentElement.classList.toggle("light", options().includes("&theme=light"));
    wholeLink.href = location.hash.replace(OPTIONS, "") + language();
  }
  followOptions();

  return {
    is_embed: isEmbed,
    first_link: () => location.hash || (Program.own_scene() && "#this-page"),

    on_visit(onLink) {
      addEventListener("hashchange", () => {
        known = location.hash;
        followOptions();
        onLink(Address.first_link() ?? "#random");
      });
    },

    show_address(scene, isNewEntry) {
      wholeLink.href = scene + language();
      const fragment = scene + options().join("");
      // After a quick Back or Forward, this would write over an entry that the program has yet to open.
      const hasUserMovedOn = location.hash !== known;
      if (isEmbed() || hasUserMovedOn || fragment === known) return;
      try {
        if (isNewEntry) history.pushState(null, "", fragment);
        else history.replaceState(null, "", fragment);
      } catch {
        // A learning platform's frame may have no address of its own to change.
      }
      known = location.hash;
    },

    public_address: () => (location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined),
  };
})();
