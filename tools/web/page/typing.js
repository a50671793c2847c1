// Typing into the game's text fields. An unseen <input> has the focus meanwhile, which brings the system's layout, dead
// keys, input methods and clipboard, and a phone's keyboard.

// A phone's keyboard tells of Backspace only by deleting something.
const FILLER = '\u200b';
const LONGEST_PASTE = 16384;
// The game moves its own caret, and the browser must not move the focus.
const EDIT_KEYS = /^(Arrow(Left|Right|Up|Down)|Home|End|Backspace|Delete|Tab|Enter|Escape)$/;

export class Typing {
    /** Whether a text field has the keyboard. */
    active = false;

    #input = document.createElement('input');
    #selected = '';
    #canvas;

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {import('./events.js').Send} send
     */
    constructor(canvas, send) {
        const input = this.#input;
        this.#canvas = canvas;
        Object.assign(input, { id: 'typing', value: FILLER, tabIndex: -1, autocomplete: 'off', spellcheck: false });
        input.setAttribute('autocapitalize', 'off');
        input.setAttribute('aria-label', 'Text');
        canvas.after(input);

        const tap = (/** @type {string} */ code) => [true, false].forEach((down) => send({ type: 'key', code, down }));
        const flush = () => {
            const text = input.value.replace(FILLER, '');
            if (input.value === '') tap('Backspace');
            if (text) send({ type: 'text', text: text.slice(0, LONGEST_PASTE) });
            input.value = FILLER;
        };
        input.addEventListener('input', (event) => /** @type {InputEvent} */ (event).isComposing || flush());
        input.addEventListener('compositionend', flush);
        input.addEventListener('keydown', (event) => {
            // An input method has the keys until its text is chosen.
            if (event.isComposing || event.keyCode === 229) return event.stopPropagation();
            const selectsAll = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 'a';
            if (selectsAll) send({ type: 'selectAll' });
            if (selectsAll || (EDIT_KEYS.test(event.key) && !event.altKey)) event.preventDefault();
            // A phone's keys have no places.
            if (!event.code && EDIT_KEYS.test(event.key)) tap(event.key);
        });
        // Browsers copy and cut only when something is selected.
        input.addEventListener('keydown', (event) => {
            if ((event.ctrlKey || event.metaKey) && /^[cx]$/i.test(event.key) && this.#selected) input.select();
        });
        for (const type of /** @type {const} */ (['copy', 'cut'])) {
            input.addEventListener(type, (event) => {
                event.preventDefault();
                input.setSelectionRange(FILLER.length, FILLER.length);
                if (!this.#selected) return;
                event.clipboardData?.setData('text/plain', this.#selected);
                if (type === 'cut') send({ type: 'cut' });
            });
        }
        // A press takes the focus to the canvas, and a phone shows its keyboard only in answer to a touch.
        for (const type of ['mouseup', 'touchend']) {
            canvas.addEventListener(type, () => this.active && input.focus({ preventScroll: true }));
        }
    }

    /**
     * @param {boolean} active
     * @param {string} selected What Ctrl+C would copy.
     */
    set(active, selected) {
        this.#selected = selected;
        if (active === this.active) return;
        this.active = active;
        this.#input.value = FILLER;
        // A game in a frame must not take the focus from the page around it.
        if (document.hasFocus()) (active ? this.#input : this.#canvas).focus({ preventScroll: true });
    }
}
