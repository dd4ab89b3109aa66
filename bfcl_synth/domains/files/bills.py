"""The ledger, the invoices that it names, and quotes for the next order."""

from dataclasses import dataclass

from bfcl_synth.domains.files.navigation import Opened, commaless, go, naming, new_name, present, unread
from bfcl_synth.domains.files.world import DOMAIN, Doc, Drive, Invoice
from bfcl_synth.domains.kit import Figure, Line, Scene, Series, need
from bfcl_synth.domains.kit.cast import slug


@dataclass(frozen=True)
class Charges:
    vendor: str


@dataclass(frozen=True)
class Billed:
    invoice: Invoice
    label: str


def _read_invoice(scene: Scene, invoice: Invoice, label: str) -> None:
    scene.call("cat", file_name=invoice.doc.name)
    scene.learn(Opened(invoice.doc, label, "invoice.txt"))
    scene.learn(Billed(invoice, label))
    scene.learn(Figure(f"the amount on {label}", invoice.amount, "usd", shareable=True))


@DOMAIN.move(weight=2.2)
def search_ledger(scene: Scene, world: Drive) -> Line:
    ledger, invoices = world.bills.ledger, world.bills.regular
    unread(scene, ledger)
    at, vendor = go(scene, ledger.folder), invoices[0].vendor
    scene.call("grep", file_name=ledger.name, pattern=vendor)
    amounts = [f"{invoice.amount:.2f}" for invoice in invoices]
    scene.learn(Charges(vendor))
    scene.learn(Series(f"the {vendor} charges", tuple(map(float, amounts)), "usd", additive=True))
    scene.report("charges", max(amounts, key=float), "the largest charge", vendor=vendor)
    listed = [f"${invoice.amount:.2f} for {invoice.item}" for invoice in invoices]
    return scene.say(file=ledger.name, at=at, vendor=vendor, charges=listed, answers=amounts)


@DOMAIN.move(after=Charges, level=2, weight=2.5, long="inflated")
def open_invoice(scene: Scene, world: Drive, charges: Charges) -> Line:
    rank, choose = scene.pick([("largest", max), ("smallest", min)])
    invoice = choose(world.bills.regular, key=lambda bill: bill.amount)
    unread(scene, invoice.doc)
    at, vendor = go(scene, invoice.doc.folder), charges.vendor
    _read_invoice(scene, invoice, f"the {rank} {vendor} invoice")
    scene.report("invoice", invoice.order, f"the {rank} bill's PO number", vendor=vendor, item=invoice.item)
    return scene.say(
        at=at, rank=rank, vendor=vendor, file=invoice.doc.name, order=invoice.order, answers=[invoice.order]
    )


@DOMAIN.move(after=Charges, level=2, weight=2.5)
def gather_invoices(scene: Scene, world: Drive, charges: Charges) -> Line:
    docs = [invoice.doc for invoice in world.bills.regular]
    present(scene, *docs)
    new, copy = new_name(scene, "bundle", slug(charges.vendor).split("_")[0]), scene.chance(0.4)
    at = go(scene, docs[0].folder)
    scene.call("mkdir", dir_name=new)
    for doc in docs:
        scene.call("cp" if copy else "mv", source=doc.name, destination=new)
    scene.report("filed", kind=charges.vendor, folder=new)
    verb, done = ("copy", "copied") if copy else ("move", "moved")
    found = [doc.name for doc in docs]
    return scene.say(at=at, vendor=charges.vendor, found=found, verb=verb, done=done, **naming(scene, new))


@DOMAIN.move(level=3, weight=1.6, long="inflated")
def chase_overdue(scene: Scene, world: Drive) -> Line:
    ledger, invoice, tag = world.bills.ledger, world.bills.overdue, world.bills.overdue_tag
    unread(scene, ledger, invoice.doc)
    need(not scene.seen(invoice.doc.name))
    facts = {"contact person": invoice.contact, "purchase order number": str(invoice.order)}
    wanted, answer = scene.pick([(wanted, value) for wanted, value in facts.items() if not scene.seen(value)])
    at = go(scene, ledger.folder)
    scene.call("grep", file_name=ledger.name, pattern=tag)
    _read_invoice(scene, invoice, "the overdue invoice")
    scene.report("overdue", invoice.order, "the overdue PO number", vendor=invoice.vendor, item=invoice.item)
    return scene.say(
        file=ledger.name,
        at=at,
        tag=tag,
        wanted=wanted,
        answer=answer,
        vendor=invoice.vendor,
        bill=invoice.doc.name,
        answers=[answer],
    )


@DOMAIN.move(after=Billed, level=2, weight=1.6)
def mark_paid(scene: Scene, world: Drive, billed: Billed) -> Line:
    doc, order = billed.invoice.doc, billed.invoice.order
    present(scene, doc)
    need(scene.told(billed))
    pattern = scene.pick(["paid-{}.txt", "settled-{}.txt", "{}-paid.txt", "cleared-{}.txt", "po-{}-done.txt"])
    at, new, blank = go(scene, doc.folder), pattern.format(order), scene.pick(["NUMBER", "NUM"])
    scene.call("mv", source=doc.name, destination=new)
    scene.learn(Opened(Doc(doc.folder, new), "the paid invoice", "paid_invoice.txt"))
    scene.report("paid", order, f"the PO number for {billed.invoice.item}", vendor=billed.invoice.vendor)
    return scene.say(at=at, label=billed.label, pattern=pattern.format(blank), blank=blank, file=doc.name, renamed=new)


@DOMAIN.move(level=3, weight=0.7, long="inflated")
def pick_quote(scene: Scene, world: Drive) -> Line:
    first, second = quotes = world.bills.quotes
    unread(scene, first.doc, second.doc)
    new, item = new_name(scene, "chosen"), world.bills.quoted_item
    at = go(scene, first.doc.folder)
    for quote in quotes:
        scene.call("cat", file_name=quote.doc.name)
        scene.decide()
    best, worst = sorted(quotes, key=lambda quote: quote.total)
    scene.call("cp", source=best.doc.name, destination=new)
    scene.learn(Series("the two quoted totals", (first.total, second.total), "usd"))
    scene.learn(Figure("the cheaper quote's total", best.total, "usd", shareable=True))
    scene.report("quote", best.total, commaless("the cheaper total", best.total), item=item)
    return scene.say(
        a=first.doc.name,
        b=second.doc.name,
        at=at,
        item=item,
        vendor=best.vendor,
        best=best.doc.name,
        low=best.total,
        high=worst.total,
        answers=[best.total],
        **naming(scene, new),
    )
