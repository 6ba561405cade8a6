// The entry of the player, which the loader imports when a figure is wanted.

export { control } from './controller.ts';
// Two lazy parts share this. From here it costs neither of them a second request.
export { download } from '../figure/common/download.ts';
