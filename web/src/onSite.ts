/** Whether this is the static site, or else the page of `fudaba serve`. A build keeps only its own side. */
export const ON_SITE = import.meta.env.MODE === "site";
