// On a phone, the button that gives the pinned figure the whole screen, and takes it back.

export function offerResize(button: HTMLButtonElement): void {
  button.addEventListener('click', () => {
    button.ariaExpanded = String(button.ariaExpanded !== 'true');
  });
}
