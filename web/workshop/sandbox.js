// A place for a learner's program that has no way to the page, its storage or the network.
//
// It is a worker, so it can be stopped. The worker belongs to a frame with no origin, and inherits
// that frame's policy, which allows no address but `data:`.

const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; connect-src data:">
<script>
  onmessage = ({ data, ports }) => (window.worker = new Worker(data.worker)).postMessage(data.python, ports);
</script>`;

/** The wait is counted in parts, so that one slow frame of the page does not use it all up. */
const PARTS = 10;

export class Sandbox {
  /** How long the worker has taken over the latest lines. */
  busySeconds = 0;
  #frame = document.createElement("iframe");
  #port;
  /** What has come from the worker, and has not been listened to. */
  #heard = "";
  #isTimeUp = false;
  #timer = 0;
  #wake = () => {};

  /** @param {boolean} isPython */
  constructor(isPython) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data: { text, seconds } }) => {
      this.#heard += text;
      this.busySeconds = seconds;
      this.#wake();
    };
    const parts = { worker: `data:text/javascript,${encodeURIComponent(TEXTS.worker)}`, python: isPython && TEXTS.python };
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(parts, "*", [port2]);
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = FRAME;
    document.body.append(this.#frame);
  }

  /**
   * @param {string} lines
   * @param {number} seconds For all the answers to them.
   */
  say(lines, seconds) {
    this.#port.postMessage(lines);
    this.#isTimeUp = false;
    let partsLeft = PARTS;
    clearInterval(this.#timer);
    this.#timer = window.setInterval(() => {
      if (--partsLeft > 0) return;
      clearInterval(this.#timer);
      this.#isTimeUp = true;
      this.#wake();
    }, (1000 * seconds) / PARTS);
  }

  /** Whole lines, or nothing once the time is up. */
  async listen() {
    while (!this.#heard && !this.#isTimeUp) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    const text = this.#heard;
    this.#heard = "";
    return text;
  }

  stop() {
    clearInterval(this.#timer);
    this.#port.close();
    this.#frame.remove();
  }
}
