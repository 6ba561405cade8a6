// The site's own words.

import type { Language } from '../trace/words.ts';

const en = {
  tag: 'en',
  name: 'English',
  site: 'Site',
  contents: 'Contents',
  start: 'Start the course',
  lesson: (number: number, count: number): string => `Lesson ${number} of ${count}`,
  playStory: (seconds: number): string => `Watch in ${seconds} seconds`,
  pauseStory: 'Pause',
  resume: 'Let the figure follow the text',
  enlarge: 'Enlarge the figure',
  shrink: 'Back to the text',
  readLesson: 'Read the lesson behind this figure',
  neighbours: 'More lessons',
  previous: 'Previous',
  next: 'Next',
  predict: 'Predict first',
  check: 'Check my answer',
  right: 'That is right.',
  wrong: 'Not quite.',
  rightAnswer: 'What happens',
  watch: 'See it in the figure',
  challenge: 'Your turn',
  answered: 'Answered',
  passed: 'Challenge passed',
  needsScript: 'Turn on JavaScript to step through this code.',
  footer:
    'The code in every figure runs in your browser, on a simulated disk. Nothing is uploaded.',
};

const zh: typeof en = {
  tag: 'zh-Hans',
  name: '中文',
  site: '站点',
  contents: '目录',
  start: '开始学习',
  lesson: (number, count) => `第 ${number} 课，共 ${count} 课`,
  playStory: (seconds) => `${seconds} 秒看一遍`,
  pauseStory: '暂停',
  resume: '让图示跟随正文',
  enlarge: '放大图示',
  shrink: '回到正文',
  readLesson: '阅读这一课',
  neighbours: '前后两课',
  previous: '上一课',
  next: '下一课',
  predict: '先猜一猜',
  check: '核对答案',
  right: '猜对了。',
  wrong: '没猜中。',
  rightAnswer: '实际结果',
  watch: '到图示里看看',
  challenge: '动手试试',
  answered: '已作答',
  passed: '挑战通过',
  needsScript: '启用 JavaScript 后即可单步执行这段代码。',
  footer: '图示里的代码都在你的浏览器中运行，读写的是一块模拟磁盘，不会上传任何内容。',
};

export const LABELS: Record<Language, typeof en> = { en, zh };
