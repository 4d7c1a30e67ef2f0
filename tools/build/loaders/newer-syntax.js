// Compiling every dependency would slow each build, so only one with syntax that the oldest supported
// Safari lacks is compiled: a static block in a class.
import swcLoader from 'swc-loader';

export default function newerSyntaxLoader(source, map) {
  if (/\bstatic\s*\{/.test(source)) return swcLoader.call(this, source, map);
  this.callback(null, source, map);
}
