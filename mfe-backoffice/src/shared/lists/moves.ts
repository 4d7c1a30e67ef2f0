export const MOVE_ICONS = {
  top: 'M5 4h14M12 20V9M7 13.5l5-5 5 5',
  up: 'M12 19V5M6.5 10.5 12 5l5.5 5.5',
  down: 'M12 5v14M6.5 13.5 12 19l5.5-5.5',
};

export const MOVE_WORDS = { top: 'to the top', up: 'up', down: 'down' };

export const MOVES = ['top', 'up', 'down'] as const;
