export interface Location {
  /** As the caller spelled it. */
  readonly asGiven: string;
  /** Without "." and "..". A link is resolved only where a ".." follows it. */
  readonly absolute: string;
  /** With every link resolved. */
  readonly real: string;
  /** From the real root, with forward slashes. Undefined outside the root. */
  readonly relative: string | undefined;
  /** Whether the last name in the path is a symbolic link. */
  readonly isLink: boolean;
  /** Where a link on the local disk leads, for a file system that resolves none but may lie on that disk. */
  readonly onDisk?: Location | undefined;
}
