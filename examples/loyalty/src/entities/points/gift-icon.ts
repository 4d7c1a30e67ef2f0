export const giftIcon =
  'M5 11v9h14v-9M3 7h18v4H3zM12 7v13M12 7C9 7 7.5 6 7.5 4.5S11 2.5 12 7c1-4.5 4.5-4 4.5-2.5S15 7 12 7';
