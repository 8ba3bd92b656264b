"""What each mail says, and its headers."""

from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid, parseaddr

from service.notices import smtp
from service.notices.notice import Notice
from service.notices.wording import translator, words
from service.settings import Settings, ascii_host
from service.store.potager import Potager
from service.store.subscriptions import Subscription


def deliver(app: Potager, address: str, subscription: Subscription, notice: Notice) -> None:
    _, (title, text) = translator(subscription.language), words(notice, subscription.language)
    paragraphs = [text, notice.url, _("To stop these mails:") + f"\n{notice.unsubscribe_page}"]
    message = compose(app.settings, address, title, paragraphs, subscription.language)
    message["List-Unsubscribe"] = f"<{notice.unsubscribe_url}>"
    message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    with smtp.connected(app.settings) as send:
        send(message)


def confirmation(settings: Settings, address: str, path: str, language: str) -> EmailMessage:
    """It holds nothing that its sender wrote, since it may reach a stranger."""
    _, site = translator(language), settings.site_name
    paragraphs = [
        _(
            "To use this address with %(site)s, open this link within a day and press Confirm.",
            site=site,
        ),
        settings.site + path,
        _("If you did not ask for this, ignore it. Nothing will change."),
    ]
    subject = _("Confirm your address for %(site)s", site=site)
    return compose(settings, address, subject, paragraphs, language)


def recovery(
    settings: Settings, address: str, links: list[tuple[str, str]], language: str
) -> EmailMessage:
    """`links` has each player's name, with the path that signs in as them."""
    _ = translator(language)
    paragraphs = [_("Open a link on the device you want to play on. It works once, for an hour.")]
    for name, path in links:
        paragraphs.append(_("Play as %(name)s:", name=name) + f"\n{settings.site}{path}")
    paragraphs.append(_("If you did not ask for this, ignore it. Nothing will change."))
    subject = _("Get back to your matches on %(site)s", site=settings.site_name)
    return compose(settings, address, subject, paragraphs, language)


def compose(
    settings: Settings, address: str, subject: str, paragraphs: list[str], language: str
) -> EmailMessage:
    message = EmailMessage(policy.SMTP.clone(cte_type="7bit"))
    signature = settings.contact and f"-- \n{settings.site_name}\n{settings.contact}"
    message.set_content("\n\n".join(filter(None, [*paragraphs, signature])))
    # Folded at 78 columns, a long List-Unsubscribe becomes encoded words that no client reads.
    message.policy = message.policy.clone(max_line_length=998)
    message["From"] = sender(settings)
    message["To"] = address
    message["Subject"] = subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=smtp.own_domain(settings))
    message["Content-Language"] = language
    message["Auto-Submitted"] = "auto-generated"
    return message


def sender(settings: Settings) -> Address:
    name, address = (
        parseaddr(settings.mail_from) if settings.mail_from else (settings.site_name, "")
    )
    user, _, domain = address.partition("@")
    return Address(name, user or "potager", ascii_host(domain) or smtp.own_domain(settings))
