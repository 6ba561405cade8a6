// The figure's styles, apart from the player, since a lesson's own page has them already.

export { default } from '../figure/styles/index.css?inline';
