// A component that is a download of its own. All figures share it once it has come.

export class Part<Component> {
  component: Component | undefined = $state.raw();
  readonly #download: () => Promise<{ default: Component }>;

  constructor(download: () => Promise<{ default: Component }>) {
    this.#download = download;
  }

  async load(): Promise<void> {
    this.component ??= (await this.#download()).default;
  }
}
