// The entry of the player, which the loader imports when a figure is wanted.

export { control } from './controller.ts';
