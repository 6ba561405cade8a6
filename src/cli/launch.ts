#!/usr/bin/env node
// The file that Node starts. The build makes commands.js, and its chunks, from main.ts.

import { load } from './chunks.ts';

load('./commands.js');
