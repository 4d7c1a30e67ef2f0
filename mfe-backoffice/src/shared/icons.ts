export const sunIcon =
  'M16 12a4 4 0 1 1-8 0 4 4 0 0 1 8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4';
export const chartIcon = 'M4 4v16h16M9 16v-5M13.5 16V7M18 16v-3';
export const calendarIcon = 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4';
export const inboxIcon = 'M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5';
export const layersIcon = 'm12 3 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5';
export const plugIcon = 'M9 3v5M15 3v5M6 8h12v3a6 6 0 0 1-12 0zM12 17v4';
export const printerIcon = 'M7 9V3.5h10V9M7 17H3.5V9h17v8H17M7 13.5h10v7H7z';
export const uploadIcon = 'M12 16V4M7 9l5-5 5 5M4 16v4h16v-4';
export const downloadIcon = 'M12 4v12M7 11l5 5 5-5M4 16v4h16v-4';
export const leaveIcon = 'M10 4H4v16h6M9 12h12m-4-4 4 4-4 4';

export const hourglassIcon =
  'M6 3h12M6 21h12M7.5 3v3.5L12 12l4.5-5.5V3M7.5 21v-3.5L12 12l4.5 5.5V21';
