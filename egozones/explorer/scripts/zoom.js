// Zoom and pan by wheel, drag, pinch and keyboard.

const MOST = 40;
const KEY_STEP = 60;

export class Zoom {
  scale = 1;
  shift = [0, 0];
  #pointers = new Map();
  #travelled = 0;
  #frame;

  constructor(element, repaint) {
    Object.assign(this, { element, repaint });
    element.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"])
      addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    // Two fingers belong to the drawing, not the page. A drag that ends on a node is no click.
    element.addEventListener(
      "touchmove",
      (event) => event.touches.length > 1 && event.preventDefault(),
      { passive: false },
    );
    element.addEventListener("click", (event) => this.#travelled > 6 && event.preventDefault());
    element.addEventListener("dragstart", (event) => event.preventDefault());
  }

  apply(place) {
    return place.map((value, axis) => value * this.scale + this.shift[axis]);
  }

  get() {
    return { scale: this.scale, shift: this.shift };
  }

  set(saved) {
    Object.assign(this, saved);
    this.by(1);
  }

  reset() {
    this.by(1 / MOST);
  }

  /** Zoom about a point, by default the middle, and then move. The scene never leaves the view. */
  by(factor, about, move = [0, 0]) {
    const { width, height } = this.element.getBoundingClientRect();
    const scale = Math.min(Math.max(this.scale * factor, 1), MOST);
    this.shift = [width, height].map((side, axis) => {
      const fixed = about?.[axis] ?? side / 2;
      const shift = fixed - ((fixed - this.shift[axis]) * scale) / this.scale + move[axis];
      return Math.min(Math.max(shift, side * (1 - scale)), 0);
    });
    this.scale = scale;
    this.element.classList.toggle("zoomed", scale > 1);
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(this.repaint);
  }

  #within({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** Where the page itself scrolls, the wheel needs Ctrl, which a touchpad's pinch sends. */
  #wheel(event) {
    if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    this.by(2 ** (-Math.max(Math.min(pixels, 150), -150) / 300), this.#within(event));
  }

  #key(event) {
    const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 1 / MOST }[event.key];
    const move = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[
      event.key
    ];
    if (!(factor || move) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.by(
      factor ?? 1,
      undefined,
      move?.map((way) => way * KEY_STEP),
    );
  }

  #press(event) {
    if (event.button) return;
    if (!this.#pointers.size) this.#travelled = 0;
    this.#pointers.set(event.pointerId, this.#within(event));
  }

  #drag(event) {
    if (!this.#pointers.has(event.pointerId)) return;
    const before = this.#grip();
    this.#pointers.set(event.pointerId, this.#within(event));
    const after = this.#grip();
    const move = after.middle.map((value, axis) => value - before.middle[axis]);
    this.#travelled += Math.hypot(...move);
    this.by(before.spread ? after.spread / before.spread : 1, before.middle, move);
  }

  #grip() {
    const [one, other = one] = this.#pointers.values();
    return {
      middle: one.map((value, axis) => (value + other[axis]) / 2),
      spread: Math.hypot(one[0] - other[0], one[1] - other[1]),
    };
  }
}
