// Files coming in and going out: the picker, drops, the clipboard and downloads.

const Files = (() => {
  // It is part of the page because a loose one can be garbage-collected while its dialog is open.
  const picker = document.querySelector("input");
  /** @type {(text: string, file?: File) => void} */
  let takePasted = () => {};

  return {
    listen(onFile, onPaste, mostBytes) {
      const openFile = async (file, how) => {
        if (Address.is_embed()) return;
        const bytes = file.size > mostBytes ? [] : await file.arrayBuffer();
        onFile(file.name, file.size, new Uint8Array(bytes), how);
      };
      picker.addEventListener("change", () => {
        openFile(picker.files[0], picker.dataset.how ?? "open");
        // Otherwise choosing the same file again would be no change.
        picker.value = "";
      });
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", (event) => {
        event.preventDefault();
        for (const file of event.dataTransfer.files) openFile(file, "drop");
      });
      // A spreadsheet copies its cells both as text and as a picture.
      takePasted = (text, file) => (file && !text ? openFile(file, "drop") : onPaste(text));
      addEventListener("paste", (event) => {
        event.preventDefault();
        takePasted(event.clipboardData.getData("text"), event.clipboardData.files[0]);
      });
    },

    async paste() {
      const [item] = await navigator.clipboard.read();
      if (item.types.includes("text/plain")) takePasted(await (await item.getType("text/plain")).text());
      else takePasted("", new File([await item.getType("image/png")], "image.png"));
    },

    choose_file(how) {
      picker.dataset.how = how;
      picker.accept = how === "image" ? "image/*,.xpm,.pbm,.pgm,.ppm" : "";
      picker.click();
    },

    download(name, content) {
      // With no type, some browsers add ".txt" to the name.
      const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },

    // There is no clipboard on plain http, and the user may have refused it.
    async copy(type, bytes) {
      try {
        await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([bytes], { type }) })]);
        return true;
      } catch {
        return false;
      }
    },
  };
})();
