// The entry of stepboard.js.

import { StepBoard } from './element.ts';
import { sizeFrames } from './frames.ts';

// Each pasted snippet brings its own script tag, and their URLs can differ.
if (!customElements.get('step-board')) customElements.define('step-board', StepBoard);
sizeFrames();
