import { listenToFocus, listenToKeys, listenToPointers } from './events.js';
import { Fullscreen } from './fullscreen.js';
import { Gamepads } from './gamepads.js';
import { showState } from './notice.js';
import { Sound } from './sound.js';
import { Typing } from './typing.js';

// Those of `pinion run`, but for F5, which stays the browser's reload.
const DEVELOPER_KEYS = /^(Backspace|F[1346-9]|F10)$/;

/** What a window is on the desktop. host/platform/web reads its public fields and calls its methods. */
export class Page {
    /** Seconds since the last frame. */
    elapsed = 0;
    /** The canvas's pixels in one of the page's. */
    density = 1;
    contextGeneration = 0;

    /** @type {import('./events.js').GameEvent[]} */
    #events = [];
    /** @type {Set<string>} */
    #claimed = new Set();
    /** @type {import('./events.js').Send} */
    #send = (event) => {
        // No frame may come for hours, while a mouse goes on moving over the page.
        if (event.type === 'mouse' && this.#events.at(-1)?.type === 'mouse') this.#events.pop();
        this.#events.push(event);
        // Some browsers take it as they take a click.
        if (event.type === 'gamepadButton') this.#sound.wake();
    };
    #gamepads = new Gamepads();
    #fullscreen = new Fullscreen(this.#send);
    #sound;
    #typing;
    /** @type {ResizeObserverSize | undefined} */
    #exactSize;

    /**
     * @param {WebGL2RenderingContext} gl
     * @param {import('./main.js').Engine} engine
     * @param {boolean} developing
     */
    constructor(gl, engine, developing) {
        this.gl = gl;
        this.canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
        this.#sound = new Sound(engine.AL);
        const isClaimed = (/** @type {string} */ code) =>
            this.#claimed.has(code) || code === 'F11' || (developing && DEVELOPER_KEYS.test(code));
        this.#typing = new Typing(this.canvas, this.#send);
        listenToKeys(this.#send, isClaimed, () => this.#typing.active);
        listenToPointers(this.canvas, this.#send, isClaimed);
        listenToFocus(this.canvas, this.#send);
        for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
            addEventListener(type, (event) => {
                this.#sound.wake();
                // F11 and the button change what is wanted.
                if (/** @type {KeyboardEvent} */ (event).code !== 'F11' && event.target === this.canvas) {
                    this.#fullscreen.apply();
                }
            });
        }
        // Where the browser tells it, this is the size with no error from rounding.
        if ('devicePixelContentBoxSize' in ResizeObserverEntry.prototype) {
            new ResizeObserver(([entry]) => {
                [this.#exactSize] = entry.devicePixelContentBoxSize;
            }).observe(this.canvas, { box: 'device-pixel-content-box' });
        }
    }

    /**
     * Calls `frame` for each picture of the screen, but not while the tab is hidden or WebGL is away.
     * @param {() => boolean} frame Gives whether to go on.
     * @returns {Promise<void>} Settles when it does not.
     */
    play(frame) {
        return new Promise((resolve, reject) => {
            let request = 0;
            let before = NaN;
            const listening = new AbortController();
            const stop = () => {
                listening.abort();
                this.#pause(true);
            };
            const onFrame = (/** @type {number} */ now) => {
                if (this.gl.isContextLost()) return;
                this.elapsed = Number.isNaN(before) ? 1 / 60 : (now - before) / 1000;
                before = now;
                this.#fitCanvas();
                try {
                    if (!frame()) return resolve(stop());
                } catch (error) {
                    stop();
                    return reject(error);
                }
                if (document.body.dataset.state === 'loading') this.#fullscreen.offer();
                if (document.body.dataset.state !== 'playing') showState('playing');
                request = requestAnimationFrame(onFrame);
            };
            const goOnIfPossible = () => {
                const paused = document.hidden || this.gl.isContextLost();
                cancelAnimationFrame(request);
                before = NaN;
                this.#pause(paused);
                if (!paused) request = requestAnimationFrame(onFrame);
            };
            const { signal } = listening;
            document.addEventListener('visibilitychange', goOnIfPossible, { signal });
            this.canvas.addEventListener('webglcontextlost', () => {
                this.#send({ type: 'keysLost' });
                showState('waiting', 'The browser has reset its graphics. The game goes on when they are back.');
                goOnIfPossible();
            }, { signal });
            this.canvas.addEventListener('webglcontextrestored', () => {
                this.contextGeneration++;
                goOnIfPossible();
            }, { signal });
            goOnIfPossible();
        });
    }

    takeEvents() {
        this.#gamepads.poll(this.#send);
        return this.#events.splice(0);
    }

    /** @param {string[]} codes The keys that the game binds. */
    claimKeys(codes) {
        this.#claimed = new Set(codes);
    }

    /** @type {Typing['set']} */
    setTyping(active, selected) {
        this.#typing.set(active, selected);
    }

    /** @param {boolean} wanted */
    setFullscreen(wanted) {
        this.#fullscreen.set(wanted);
    }

    /** @type {Gamepads['rumble']} */
    rumble(slot, low, high) {
        this.#gamepads.rumble(slot, low, high);
    }

    isAudible() {
        return this.#sound.isAudible();
    }

    /** @param {boolean} paused */
    #pause(paused) {
        this.#sound.setPaused(paused);
        if (paused) this.#gamepads.stopMotors();
    }

    // Just before a frame is drawn, since a change of size clears the canvas.
    #fitCanvas() {
        const { canvas } = this;
        this.density = devicePixelRatio;
        const fit = (/** @type {number} */ length, exact = NaN) => {
            const estimate = length * this.density;
            // The exact one comes a frame late.
            return Math.max(Math.abs(exact - estimate) <= this.density ? exact : Math.round(estimate), 1);
        };
        const width = fit(canvas.clientWidth, this.#exactSize?.inlineSize);
        const height = fit(canvas.clientHeight, this.#exactSize?.blockSize);
        if (canvas.width !== width) canvas.width = width;
        if (canvas.height !== height) canvas.height = height;
    }
}
