export function openPaper() {
  return {};
}
