// The address bar and the browser's history.

const Address = (() => {
  // The address as the program last heard of it or set it.
  let known = location.hash;

  return {
    first_link: () => location.hash || (Program.own_scene() && "#this-page"),

    on_visit(onLink) {
      addEventListener("hashchange", () => {
        known = location.hash;
        onLink(Address.first_link() ?? "#random");
      });
    },

    show_address(fragment, isNewEntry) {
      // After a quick Back or Forward, this would write over an entry that the program has yet to open.
      const hasUserMovedOn = location.hash !== known;
      if (hasUserMovedOn || fragment === known) return;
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
