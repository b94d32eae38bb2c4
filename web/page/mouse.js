// Capturing the mouse, to look round with it.

const Mouse = (() => {
  const canvas = Surface.canvas();
  const hasMouse = () => document.pointerLockElement === canvas;
  let wantsMouse = false;

  // A browser gives the mouse only just after a key or a click, so each click asks again.
  function askForMouse() {
    if (wantsMouse && !hasMouse()) canvas.requestPointerLock?.()?.catch(() => {});
  }
  addEventListener("pointerup", ({ pointerType }) => pointerType === "mouse" && setTimeout(askForMouse, 100));

  // The Esc that frees the mouse is kept by the browser, so the page passes one on.
  document.addEventListener("pointerlockchange", () => {
    if (wantsMouse && !hasMouse() && document.hasFocus()) Keys.press("Escape", "Escape");
  });

  return {
    capture_mouse(isWanted) {
      if (isWanted !== wantsMouse) {
        wantsMouse = isWanted;
        askForMouse();
      }
      if (!isWanted && hasMouse()) document.exitPointerLock();
      return isWanted && hasMouse();
    },
  };
})();
