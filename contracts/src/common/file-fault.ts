const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of that path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'this user is not allowed to',
  EPERM: 'this user is not allowed to',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it is larger than a file may be there',
};

/** Why a file that a command was given cannot be read or written, from the system's error code. */
export const fileFault = (code = 'unknown'): string => CAUSES[code] ?? code;
