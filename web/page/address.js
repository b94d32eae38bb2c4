// The address bar and the browser's history.

const Address = {
  first_link: () => location.hash || (Program.own_scene() && "#this-page"),

  on_visit(onLink) {
    addEventListener("hashchange", () => onLink(Address.first_link() ?? "#random"));
  },

  show_address(fragment, isNewEntry) {
    try {
      if (isNewEntry && fragment !== location.hash) history.pushState(null, "", fragment);
      else history.replaceState(null, "", fragment);
    } catch {
      // A learning platform's frame may have no address of its own to change.
    }
  },

  public_address: () => (location.protocol.startsWith("http") ? location.href.split("#")[0] : undefined),
};
