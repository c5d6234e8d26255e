/** Hands a text or a file to the browser as a download. */
export function saveFile(name: string, content: string | Blob, type = 'text/plain') {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the address only once the user has allowed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
