import { Editor, Extension } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';

// The shop would drop a pasted picture from another site, so the editor does not show one.
const OwnImage = Image.extend({ parseHTML: () => [{ tag: 'img[src^="/media/"]' }] });

// A pasted paragraph in the other language would otherwise run the wrong way.
const Direction = Extension.create({
  name: 'keptDirection',
  addGlobalAttributes: () => [
    {
      types: ['paragraph', 'heading', 'bulletList', 'orderedList', 'blockquote', 'table'],
      attributes: {
        dir: {
          parseHTML: (element) => element.closest('[dir]')?.getAttribute('dir')?.toLowerCase(),
        },
      },
    },
  ],
});

/** As on the server. The library would make plain paragraphs of the levels that it lacks. */
const withOwnHeadings = (html: string): string =>
  html.replace(/<(\/?)h1\b/gi, '<$1h2').replace(/<(\/?)h[56]\b/gi, '<$1h4');

/** It offers only what the server's cleaning keeps. */
export function createEditor(
  element: HTMLElement,
  content: string,
  attributes: Record<string, string>,
  onPicturesLeftOut: () => void,
): Editor {
  return new Editor({
    element,
    content,
    editorProps: {
      attributes,
      transformPastedHTML(html) {
        if (/<img\b(?![^>]*\ssrc="\/media\/)/i.test(html)) onPicturesLeftOut();
        return withOwnHeadings(html);
      },
    },
    // The content policy admits no style element of the library's.
    injectCSS: false,
    extensions: [
      StarterKit.configure({
        heading: { levels: [2, 3, 4] },
        code: false,
        codeBlock: false,
        trailingNode: false,
        link: { openOnClick: false, HTMLAttributes: { target: null, rel: null } },
      }),
      Direction,
      OwnImage,
      TableKit,
    ],
  });
}
