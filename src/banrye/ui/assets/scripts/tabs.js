import { byId } from "./dom.js";

/** A row of tabs: one stop for the Tab key, and the arrows move along it. */
export class Tabs {
  constructor(id, onSelect = () => {}) {
    this.tabs = [...byId(id).children];
    this.onSelect = onSelect;
    for (const tab of this.tabs) tab.onclick = () => this.select(tab.dataset.name);
    byId(id).onkeydown = (event) => {
      const shown = this.tabs.filter((tab) => !tab.hidden);
      const at = shown.indexOf(event.target);
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined || event.altKey) return;
      event.preventDefault();
      const tab = shown.at(to % shown.length);
      tab.focus();
      tab.click();
    };
    this.show(this.tabs[0].dataset.name);
  }

  select(name) {
    this.show(name);
    this.onSelect(name);
  }

  show(name) {
    this.current = name;
    for (const tab of this.tabs) {
      const isIt = tab.dataset.name === name;
      tab.setAttribute("aria-selected", isIt);
      tab.tabIndex = isIt ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = !isIt;
    }
  }

  offer(name, isOffered) {
    this.tabs.find((tab) => tab.dataset.name === name).hidden = !isOffered;
    if (!isOffered && this.current === name) this.select(this.tabs[0].dataset.name);
  }
}
