export const NOTES = 'milk\neggs\nbread\napples\ncoffee\nrice\n';
