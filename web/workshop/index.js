// What the page gets when the workshop opens.

export { Desk } from "./desk.js";
export { Sandbox } from "./sandbox.js";
