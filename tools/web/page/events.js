// The keyboard, the mouse, fingers and the focus, as the events that host/platform/web/window.cpp takes.

/**
 * Places are in the canvas's own pixels.
 * @typedef {{type: 'key', code: string, down: boolean}
 *     | {type: 'label', code: string, text: string}
 *     | {type: 'text', text: string}
 *     | {type: 'keysLost' | 'selectAll' | 'cut'}
 *     | {type: 'mouse', x: number, y: number}
 *     | {type: 'wheel', notches: number}
 *     | {type: 'touch', id: number, down: boolean, x: number, y: number}
 *     | {type: 'focus' | 'fullscreen', on: boolean}
 *     | {type: 'gamepadAdded', slot: number, name: string, id: string}
 *     | {type: 'gamepadGone', slot: number}
 *     | {type: 'gamepadButton' | 'gamepadAxis', slot: number, name: string, value: number}} GameEvent
 */
/** @typedef {(event: GameEvent) => void} Send */

// Many people make Caps Lock a second Escape, Ctrl or Backspace, and mean it in games too.
const CAPS_LOCK_AS = new Map([['Escape', 'Escape'], ['Control', 'ControlLeft'], ['Backspace', 'Backspace']]);

/** @param {KeyboardEvent} event */
function codeOf({ code, key }) {
    if (code === 'CapsLock') return CAPS_LOCK_AS.get(key) ?? code;
    return code === 'NumpadEnter' ? 'Enter' : code;
}

/**
 * @param {Send} send
 * @param {(code: string) => boolean} isClaimed Whether a key is the game's, so that the browser must not act on it.
 * @param {() => boolean} isTyping Whether a text field has the keyboard, so that keys must type and repeat.
 */
export function listenToKeys(send, isClaimed, isTyping) {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
        // The keys then work the button that plays again.
        if (document.body.dataset.state === 'ended') return;
        const code = codeOf(event);
        const down = event.type === 'keydown';
        const modifiers = Object.entries({ Control: event.ctrlKey, Alt: event.altKey, Meta: event.metaKey })
            .filter(([, held]) => held).map(([name]) => name);
        // Ctrl+R stays the browser's, unless the game has a use for Ctrl too.
        const types = isTyping() && !/^F\d+$/.test(code);
        if (!types && isClaimed(code) && modifiers.every((name) => isClaimed(`${name}Left`) || isClaimed(`${name}Right`))) {
            event.preventDefault();
        }
        if (event.repeat && !types) return;
        if (down && !event.shiftKey && modifiers.length === 0 && !event.getModifierState('AltGraph')) {
            send({ type: 'label', code, text: event.key });
        }
        send({ type: 'key', code, down });
        // macOS tells of no release while Command is held.
        if (!down && event.key === 'Meta') send({ type: 'keysLost' });
    }
    addEventListener('keydown', onKey);
    addEventListener('keyup', onKey);

    // Only some browsers tell the whole layout, and not in another site's frame. Elsewhere a press teaches its label.
    const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
    const readLayout = () => keyboard?.getLayoutMap().then(
        (layout) => layout.forEach((text, code) => send({ type: 'label', code, text })), () => {});
    addEventListener('focus', readLayout);
    readLayout();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 * @param {(code: string) => boolean} isClaimed
 */
export function listenToPointers(canvas, send, isClaimed) {
    const placeOf = (/** @type {MouseEvent} */ event) => ({
        x: event.clientX * canvas.width / canvas.clientWidth,
        y: event.clientY * canvas.height / canvas.clientHeight,
    });

    /** @param {MouseEvent} event */
    function onMouse(event) {
        send({ type: 'mouse', ...placeOf(event) });
        if (event.type === 'mousemove') return;
        const code = `Mouse${event.button}`;
        // The middle button would scroll, and those at the side would leave the page.
        if (event.button === 1 || (event.button > 2 && isClaimed(code))) event.preventDefault();
        send({ type: 'key', code, down: event.type === 'mousedown' });
    }
    canvas.addEventListener('mousedown', onMouse);
    // A drag may end outside.
    addEventListener('mousemove', onMouse);
    addEventListener('mouseup', onMouse);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());

    canvas.addEventListener('wheel', (event) => {
        // Until the player turns to the game, the wheel scrolls the page around its frame.
        if (event.ctrlKey || !document.hasFocus()) return;
        event.preventDefault();
        // By the unit: pixels, lines or pages.
        send({ type: 'wheel', notches: -event.deltaY / [100, 3, 1][event.deltaMode] });
    }, { passive: false });

    for (const type of /** @type {const} */ (['pointerdown', 'pointermove', 'pointerup', 'pointercancel'])) {
        canvas.addEventListener(type, (event) => {
            if (event.pointerType !== 'touch') return;
            const down = type === 'pointerdown' || type === 'pointermove';
            send({ type: 'touch', id: event.pointerId >>> 0, down, ...placeOf(event) });
        });
    }
    // Or the browser would follow a tap with a mouse's events, and a long press with a menu.
    canvas.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listenToFocus(canvas, send) {
    const tell = () => send({ type: 'focus', on: document.hasFocus() && !document.hidden });
    addEventListener('focus', tell);
    addEventListener('blur', tell);
    document.addEventListener('visibilitychange', tell);
    // A frame gets no keys until it has the focus, and a touch does not give it.
    addEventListener('pointerdown', () => {
        canvas.focus({ preventScroll: true });
        send({ type: 'focus', on: true });
    }, true);
    canvas.focus({ preventScroll: true });
    tell();
}
