// A tap whose control is swapped between the touch and the click does nothing, so a swap waits for the thumb.

export const AFTER_A_TOUCH = 500;

let touchedAt = -Infinity;
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, () => {
    touchedAt = performance.now();
  });
}

export const isUnderThumb = () => performance.now() - touchedAt < AFTER_A_TOUCH;
