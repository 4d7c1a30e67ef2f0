import { Editor } from '@tiptap/core';
import { Image } from '@tiptap/extension-image';
import { TableKit } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';

// The shop would drop a pasted picture from another site, so the editor does not show one.
const OwnImage = Image.extend({ parseHTML: () => [{ tag: 'img[src^="/media/"]' }] });

/** It offers only what the server's cleaning keeps. */
export function createEditor(
  element: HTMLElement,
  content: string,
  attributes: Record<string, string>,
): Editor {
  return new Editor({
    element,
    content,
    editorProps: { attributes },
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
      OwnImage,
      TableKit,
    ],
  });
}
