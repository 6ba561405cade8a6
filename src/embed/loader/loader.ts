// The entry of stepboard.js.

import { StepBoard } from './element.ts';
import { sizeIframes } from './iframe-sizes.ts';

// Each pasted snippet brings its own script tag, and their URLs can differ.
if (!customElements.get('step-board')) customElements.define('step-board', StepBoard);
sizeIframes();
