// Outlines each team's part of the page. Only a sandbox loads it, and only once it is switched on.
import { PAGE_DATA_ID, ROOT_ID, type PageData } from '../composition/page-data';
import { findParts, type TeamPart } from './find-parts';

const COLOURS = ['#b4235a', '#1d5fc4', '#7a3fc0', '#a14a00', '#00706b', '#4a5568'];
const REDRAW_MS = 150;
/** A narrower box has no room for a label; the legend gives its colour's meaning. */
const NARROWEST_LABELLED = 180;

const { snapshot } = JSON.parse(
  document.getElementById(PAGE_DATA_ID)?.textContent ?? '',
) as PageData;
const teams = new Map(
  snapshot.map(({ remote, release }, at) => [
    remote,
    { label: `${remote} ${release}`, colour: COLOURS[at % COLOURS.length] ?? '' },
  ]),
);

function box(css: string, text = ''): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = css;
  element.textContent = text;
  return element;
}

const tag = (colour: string, text: string): HTMLElement =>
  box(`width:fit-content;padding:0 6px;background:${colour};color:#fff`, text);

function outlineOf({ remote, elements }: TeamPart): HTMLElement[] {
  const team = teams.get(remote);
  const areas = elements.map((each) => each.getBoundingClientRect()).filter((at) => at.width > 1);
  if (!team || areas.length === 0) return [];
  const [left, top] = [Math.min(...areas.map((a) => a.left)), Math.min(...areas.map((a) => a.top))];
  const width = Math.max(...areas.map((area) => area.right)) - left;
  const height = Math.max(...areas.map((area) => area.bottom)) - top;
  const outline = box(
    `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px;border:2px dashed ${team.colour}`,
  );
  outline.dataset.team = team.label;
  if (width < NARROWEST_LABELLED) return [outline];
  const label = outline.appendChild(tag(team.colour, team.label));
  // Under a low box, which it would otherwise hide.
  if (height < 100) label.style.marginTop = `${height}px`;
  return [outline];
}

const legend = box('position:absolute;left:8px;bottom:8px;display:grid;gap:2px');
legend.append(...[...teams.values()].map(({ colour, label }) => tag(colour, label)));
const layer = box(
  'position:fixed;inset:0;z-index:999;pointer-events:none;font:11px/18px monospace',
);
layer.ariaHidden = 'true';
document.body.append(layer);

function draw(): void {
  const parts = findParts(document.getElementById(ROOT_ID) as Element);
  layer.replaceChildren(...parts.flatMap(outlineOf), legend);
}

setInterval(draw, REDRAW_MS);
addEventListener('scroll', draw, { passive: true });
