"""Send one notice to one subscription."""

from service.jobs import SLOW, Job
from service.notices import delivery

job = Job(delivery.deliver, queue=SLOW, lease=delivery.LEASE)
