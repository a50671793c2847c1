// The browser's gamepads, which must be polled, as the events that host/platform/web/window.cpp takes.

const MOST_GAMEPADS = 8;
// In the order of the browser's standard layout. It counts the triggers as buttons, and Pinion as axes.
const BUTTONS = ['A', 'B', 'X', 'Y', 'LeftShoulder', 'RightShoulder', 'LeftTrigger', 'RightTrigger', 'Back', 'Start',
    'LeftStick', 'RightStick', 'DPadUp', 'DPadDown', 'DPadLeft', 'DPadRight', 'Guide'];
const AXES = ['LeftX', 'LeftY', 'RightX', 'RightY'];
const RUMBLE_MILLISECONDS = 500;

/** @param {string} id Has the pad's name, and in most browsers its maker's USB number. */
function kindOf(id) {
    if (/^0?54c-|vendor: 054c|dualshock|dualsense|playstation/i.test(id)) return 'PlayStation';
    return /^0?57e-|vendor: 057e|nintendo|joy-con|^pro controller/i.test(id) ? 'Nintendo' : 'Xbox';
}

function connectedPads() {
    try {
        // Another layout may be anything, even a mouse with an axis that rests at its end.
        return [...navigator.getGamepads()].flatMap((pad) => pad?.connected && pad.mapping === 'standard' ? [pad] : []);
    } catch {
        // A frame may be denied them, and so may a page without HTTPS.
        return [];
    }
}

export class Gamepads {
    /** @type {({pad: Gamepad, values: Map<string, number>, motors: string, renewAt: number} | undefined)[]} */
    #slots = Array(MOST_GAMEPADS).fill(undefined);

    /** @param {import('./events.js').Send} send */
    poll(send) {
        const waiting = new Set(connectedPads());
        this.#slots.forEach((known, slot) => {
            if (!known) return;
            const pad = [...waiting].find(({ index, id }) => index === known.pad.index && id === known.pad.id);
            if (pad) {
                waiting.delete(known.pad = pad);
            } else {
                this.#slots[slot] = undefined;
                send({ type: 'gamepadGone', slot });
            }
        });
        for (const pad of waiting) {
            const slot = this.#slots.indexOf(undefined);
            if (slot < 0) break;
            this.#slots[slot] = { pad, values: new Map(), motors: '0 0', renewAt: 0 };
            send({ type: 'gamepadAdded', slot, name: kindOf(pad.id), id: pad.id });
        }
        this.#slots.forEach((known, slot) => {
            if (!known) return;
            /** @type {(type: 'gamepadButton' | 'gamepadAxis', name: string, value?: number) => void} */
            const report = (type, name, value = 0) => {
                if (value !== (known.values.get(name) ?? 0)) send({ type, slot, name, value });
                known.values.set(name, value);
            };
            AXES.forEach((name, i) => report('gamepadAxis', name, known.pad.axes[i]));
            BUTTONS.forEach((name, i) => {
                const button = known.pad.buttons[i];
                if (name.endsWith('Trigger')) report('gamepadAxis', name, button?.value);
                else report('gamepadButton', name, button?.pressed ? 1 : 0);
            });
        });
    }

    /**
     * Runs the motors of the pad in one slot. They soon stop unless it is called again.
     * @param {number} slot
     * @param {number} low
     * @param {number} high
     */
    rumble(slot, low, high) {
        const known = this.#slots[slot];
        if (!known) return;
        const now = performance.now();
        const [strongMagnitude, weakMagnitude] = [low, high].map((level) => Math.min(level, 1));
        const motors = `${strongMagnitude} ${weakMagnitude}`;
        if (motors === known.motors && (motors === '0 0' || now < known.renewAt)) return;
        known.motors = motors;
        known.renewAt = now + RUMBLE_MILLISECONDS / 2;
        // A pad with no motors refuses it.
        known.pad.vibrationActuator
            ?.playEffect('dual-rumble', { duration: RUMBLE_MILLISECONDS, strongMagnitude, weakMagnitude })
            .catch(() => {});
    }

    stopMotors() {
        this.#slots.forEach((_, slot) => this.rumble(slot, 0, 0));
    }
}
