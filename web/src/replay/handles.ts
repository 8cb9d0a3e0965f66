/** The link's token, if the handle names a table. Any other game is the owner's. */
export const tableOf = (handle: string) => /^table-(.+)/.exec(handle)?.[1];
