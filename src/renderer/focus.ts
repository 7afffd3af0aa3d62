/** Puts the focus where work starts: the element marked `data-home` in the top dialog, or on the page. */
export function focusHome(): void {
  const dialogs = document.querySelectorAll<HTMLElement>('dialog[open]')
  const dialog = [...dialogs].find((each) => each.dataset.top !== undefined)
  const home = (dialog ?? document).querySelector<HTMLElement>('[data-home]')
  ;(home ?? dialog)?.focus({ preventScroll: true })
}

/** When the focused element goes away, the keyboard must still have somewhere to be. */
export function keepFocus(): void {
  const check = (): void => {
    const active = document.activeElement
    if (!active || active === document.body || active.matches(':disabled')) focusHome()
  }
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  })
  addEventListener('click', check)
  check()
}

/** An attachment for the element that should have the focus when it appears. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true })
}
