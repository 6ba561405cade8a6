// Whether the menu of a button is open. Closing it gives the focus back to that button.

export class MenuState {
  open: boolean = $state(false);
  button: HTMLElement | undefined = $state();

  readonly close = (): void => {
    this.open = false;
    this.button?.focus({ preventScroll: true });
  };

  readonly closeOnEscape = (event: KeyboardEvent): void => {
    if (!this.open || event.key !== 'Escape') return;
    event.stopPropagation();
    this.close();
  };
}
