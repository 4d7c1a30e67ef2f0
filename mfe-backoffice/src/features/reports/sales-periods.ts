/** The day in the month that is `months` from this day's. Day 0 is the last of the month before. */
function dayIn(today: string, months: number, date: number): string {
  const [year = 0, month = 1] = today.split('-').map(Number);
  return new Date(Date.UTC(year, month - 1 + months, date)).toISOString().slice(0, 10);
}

export function usualPeriods(today: string): { label: string; from: string; to: string }[] {
  const intoYear = Number(today.slice(5, 7)) - 1;
  const quarter = -(intoYear % 3);
  return [
    { label: 'This month', from: dayIn(today, 0, 1), to: today },
    { label: 'Last month', from: dayIn(today, -1, 1), to: dayIn(today, 0, 0) },
    { label: 'This quarter', from: dayIn(today, quarter, 1), to: today },
    { label: 'Last quarter', from: dayIn(today, quarter - 3, 1), to: dayIn(today, quarter, 0) },
    { label: 'This year', from: dayIn(today, -intoYear, 1), to: today },
  ];
}
