// On a phone, the button that gives the pinned figure the whole screen, and takes it back.

export function offerResize(button: HTMLButtonElement): void {
  button.addEventListener('click', () => {
    const isLarge = button.ariaExpanded !== 'true';
    button.ariaExpanded = String(isLarge);
    button.closest('.stage')!.classList.toggle('enlarged', isLarge);
  });
}
